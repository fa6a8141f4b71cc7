"""From a spec to puzzles to files: workers, the cache and the output folder."""
