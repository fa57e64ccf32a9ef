"""What people see: tables, forms and editors, for notebooks and the web alike."""
