"""From a signed agreement to the few passages that say when it ends and how it renews."""
