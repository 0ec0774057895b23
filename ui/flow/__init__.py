"""What happens at the table, with no Kivy: input and time in; what to show, light and sound out."""
