name: Blind Maze
uuid: @UUID@
source: After the contest problem "Maze in a Forest"
license: unknown
validation: custom interactive
limits:
  memory: @MEGABYTES@
