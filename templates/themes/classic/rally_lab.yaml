# Heat maps and replays: the route, and the pale roads and dots round it.
route: "#b4c3cf"
road: "#dfd6c4"
rim: "#b5a892"
