# Today's names for what users' files hold under a released name:
#   old.key: new.key                 one entry, or a whole group
#   old.key {old}: "{new}"           a placeholder of that entry
# A released key that is neither here nor in today's files is read and left out.
# A sentence that has become wrong gets a new key and no line here, so that no stored file prints a wrong rule.
languages:
  rally_lab.cps.waiting: rally_lab.cps.for_roll
  rally_lab.cps.queueing: rally_lab.cps.in_queue
  rally_lab.cps.lost: rally_lab.cps.lost_by
  report.findings.too_few: report.verdict.too_few.text
  smash_kit.parts.rules.title: smash_kit.parts.rulebook.title
  smash_rules.boxes.rulings: smash_rules.rulings
themes: {}
