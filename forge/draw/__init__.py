"""Drawing in millimetres: the scene, shapes, type, icons, words and colours."""
