name: Blind Maze
source: After the contest problem "Maze in a Forest"
license: unknown
validation: custom interactive
limits:
  memory: 1024
