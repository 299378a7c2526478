load_from:
  - python_module:
      module_name: rights_assets.definitions
      location_name: rights_watch
