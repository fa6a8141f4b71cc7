"""What a long job runs on: workers, the cache and safe writing."""
