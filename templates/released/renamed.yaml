# Today's names for what users' files hold under a released name:
#   old.key: new.key                 one entry, or a whole group
#   old.key {old}: "{new}"           a placeholder of that entry
# A released key that is neither here nor in today's files is read and left out.
languages: {}
themes: {}
