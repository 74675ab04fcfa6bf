"""Tables: edge lists, CSV and TSV, read by the eight rules of docs/graph-files.md and no others.

1. Kind       `cli.graph_file`, which knows the file's name
2. Cells      `delimiters` and `rows`
3. Titles     `top`
4. Counts     `counts`
5. Ends       `columns`
6. Weight     `weighing`, which attributes share
7. Direction  `comments`, which networkx's edge list shares
8. Not edges  `lookalikes`

`edges` applies them in turn.
"""
