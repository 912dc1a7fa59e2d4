error: "#c9160e"
warning: "#b96400"
note: "#5a6f8a"
