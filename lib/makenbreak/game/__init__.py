"""The rules. They import no hardware and read no clock."""
