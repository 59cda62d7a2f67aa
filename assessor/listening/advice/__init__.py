"""What a teacher would raise: habits, each with its cause and a way to practise, and what went well."""
