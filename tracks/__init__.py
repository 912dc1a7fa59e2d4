"""The bundled tracks."""
