"""Bear and Cat: seats whose asks the companion answers itself."""
