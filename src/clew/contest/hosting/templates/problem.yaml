name: Blind Maze
uuid: 8b127121-5467-47f4-ad90-c37e613eec56
source: After the contest problem "Maze in a Forest"
license: unknown
validation: custom interactive
limits:
  memory: @MEGABYTES@
