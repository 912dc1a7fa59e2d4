# On a kit's first page and its box.
kit_players:
  stroke: M5.5 7.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0Z M2 20.5c0-4 3-6.5 7-6.5s7 2.5 7 6.5Z M15.5 4.2a3.5 3.5 0 0 1 0 6.6 M18 14.6c2.5 1 4 3 4 5.9h-2.5
kit_clock:
  stroke: M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0Z M12 6.5V12l4 2.5
kit_sheets:
  stroke: M8 2.5h8l4.5 4.5v11H8Z M15.5 2.8v4.7h4.7 M4 6.5v15h12.5
