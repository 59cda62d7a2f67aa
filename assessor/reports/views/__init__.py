"""One view model for each result: ready words and numbers, which text, HTML and the UI only draw."""
