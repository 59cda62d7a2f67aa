"""A stretch of practice, taken apart into attempts, passages and run-throughs."""
