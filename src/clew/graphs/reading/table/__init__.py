"""Tables: edge lists, CSV and TSV.

`delimiters` and `rows` split the text into cells. `header` finds where the edges begin, below any
*title* (a line of prose), *header* (the columns' titles) or line of counts. `columns` chooses the
ends and the weight. `lookalikes` refuses other formats that happen to split like a table. `edges`
runs them all.
"""
