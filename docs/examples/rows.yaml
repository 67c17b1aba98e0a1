# Copies each row of a sheet that is open in Calc into a web form. The sheet's first row names its columns.
steps:
  - open: {process: soffice.bin}
  - extract: {what: the table, into: people}
  - browse: ${form}
  - for_each: people
    as: person
    steps:
      - enter:
          Name: ${person.Name}
          Postcode: ${person.Postcode}
      - Click Add
      - verify: The page says "Added ${person.Name}"
