- insert:
    - id: conductor
      name: dsh-conductor
