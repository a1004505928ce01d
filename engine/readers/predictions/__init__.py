"""Prediction files, pasted tables and typed lists, read into the cases of `engine.curves`.

There are two ways in.

`proposal.propose_files(paths, answers)` and `proposal.propose_pasted(header, rows, answers)` work out how a new
table is to be read, and read it. They return a `Proposal`: the request, its cases, a one-line account and the other
readings on offer. Where the table does not settle something they raise a `questions.Ambiguity`, with its choices,
the likely one and the option that answers it. An option fills a field of `Answers`, and a click is
`answers.with_choice(choice)`; then propose again.

`reading.read_cases(request)` reads what a `request.Request` names, and chooses no column. A request is plain data, so
a problem file can hold it; each field's default means what a problem file without that key means. It may still
raise `PositiveNeeded`, `ThirdLabel` or another `Ambiguity`, whose choices fill the request's fields of the same names.

Both give `BinaryCases` or `MulticlassCases`. A classifier's index in them is its `side`.

`request` and `questions` are cheap to import. The rest needs NumPy, and only a long text file, a workbook or Parquet
loads polars. `tables` opens files, `rows` takes a request's columns from them, and `evidence` judges which columns
those should be; each imports only the ones before it.
"""
