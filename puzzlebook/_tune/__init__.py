"""The report of `tune`, from the same candidates and filters as a build."""
