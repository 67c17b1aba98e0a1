name: jev-cua
metadata:
  keywords:
    - ai
    - langchain4j
    - desktop
  categories:
    - ai
  status: preview
  config:
    - quarkus.cua.
