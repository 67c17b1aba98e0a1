# Enters each row of a file into a web form. The file has the columns Name and Postcode.
steps:
  - browse: ${form}
  - for_each: people
    as: person
    steps:
      - enter:
          Name: ${person.Name}
          Postcode: ${person.Postcode}
      - {do: click, target: Add}
      - verify: The page says "Added ${person.Name}"
