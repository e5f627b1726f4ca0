- id: conductor-done
  name: conductor done
  description: Stops a push whose checks fail, or whose tests were weakened.
  entry: conductor hook push
  language: system
  stages: [pre-push]
  pass_filenames: false
  always_run: true
