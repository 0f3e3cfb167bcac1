"""The service in a browser's worker, for the app with no server. `web/app/` is its other half."""
