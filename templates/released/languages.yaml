# Every key of a released language, with the placeholders and icons of its text. A release only adds to it.
common.sheet.ruler:
common.sheet.number: "{number} {total}"
common.sheet.place: "{row} {column}"
common.sheet.fold:
common.sheet.no_backs:
common.sheet.backs.long:
common.sheet.backs.short:
common.calibration.title:
common.calibration.front:
common.calibration.back:
common.kit.opening:
common.kit.home: "{paper}"
common.kit.shop: "{paper}"
common.kit.paper:
common.kit.card:
common.kit.sheets.one: "{count}"
common.kit.sheets.other: "{count}"
common.kit.pages.one: "{count}"
common.kit.pages.other: "{count}"
common.kit.sides.single:
common.kit.sides.long:
common.kit.sides.short:
common.kit.supplies:
common.kit.cutting:
common.kit.cut:
common.kit.backs:
common.kit.fold:
common.kit.none:
common.kit.millimetres: "{width} {height}"
common.kit.centimetres: "{width} {height}"
common.kit.joining: "{name} {size}"
common.kit.join:
numbers.decimal:
numbers.thousands:
numbers.percent: "{number}"
numbers.interval: "{value} {low} {high}"
preview.line: "{line}"
preview.sound:
preview.more.one:
preview.more.other: "{count}"
rally_advice.stalls: "{command}"
rally_advice.too_long:
rally_advice.too_short:
rally_advice.unfair_seats:
rally_advice.settled_early:
rally_advice.few_lead_changes:
rally_advice.few_comebacks:
rally_advice.little_skill:
rally_board.title:
rally_board.advice:
rally_board.unplaced.one:
rally_board.unplaced.other: "{count}"
rally_board.series:
rally_board.code:
rally_board.posts.stage: "{number}"
rally_board.posts.start:
rally_board.posts.cp: "{number}"
rally_board.posts.finish:
rally_board.winds.north:
rally_board.winds.east:
rally_board.winds.south:
rally_board.winds.west:
rally_board.legend.title:
rally_board.legend.junction:
rally_board.legend.overpass:
rally_board.regions.massif:
rally_board.regions.erg:
rally_board.regions.plateau:
rally_board.regions.salt:
rally_board.regions.oasis:
rally_board.regions.plain:
rally_lab.stage: "{number} {name}"
rally_lab.on_route: "{dot} {position}"
rally_lab.off_route: "{dot}"
rally_lab.and_more: "{names} {more}"
rally_lab.stages.heading:
rally_lab.stages.stage:
rally_lab.stages.steps:
rally_lab.stages.rounds:
rally_lab.stages.chips:
rally_lab.stages.opener:
rally_lab.heat.waiting:
rally_lab.heat.jams:
rally_lab.heat.chips:
rally_lab.heat.detours:
rally_lab.heat.hottest: "{place} {figure}"
rally_lab.cps.cp:
rally_lab.cps.waiting:
rally_lab.cps.queueing:
rally_lab.cps.lost:
rally_lab.hazards.dot:
rally_lab.hazards.turns:
rally_lab.roads.heading:
rally_lab.roads.none:
rally_lab.roads.text.one: "{roads} {bound}"
rally_lab.roads.text.other: "{count} {roads} {bound}"
rally_lab.roads.of_stage: "{roads}"
rally_lab.replay.key:
rally_lab.replay.winner: "{seat} {points}"
rally_lab.replay.scored: "{seat} {points}"
rally_lab.replay.stalled: "{seat}"
rally_lab.findings.also: "{stages}"
rally_lab.findings.cp_bottleneck.text: "{stage} {place} {turns}"
rally_lab.findings.cp_bottleneck.advice:
rally_lab.findings.cp_often_lost.text: "{stage} {share} {place}"
rally_lab.findings.cp_often_lost.advice:
rally_lab.findings.dear_hazard.text: "{stage} {place} {turns}"
rally_lab.findings.dear_hazard.advice:
rally_lab.findings.long_detours.text: "{stage} {steps} {length}"
rally_lab.findings.long_detours.advice: "{place}"
rally_lab.findings.few_chips.text: "{stage} {chips}"
rally_lab.findings.few_chips.advice:
rally_lab.findings.procession.text: "{stage} {share}"
rally_lab.findings.procession.advice:
rally_lab.findings.long_stage.text: "{stage} {times}"
rally_lab.findings.long_stage.advice:
rally_lab.findings.idle_roads.text: "{share} {roads}"
rally_lab.findings.idle_roads.advice:
rally_markers.title:
rally_markers.advice: "{board}"
rally_markers.crowded: "{board}"
rally_marshal.title:
rally_marshal.advice:
rally_marshal.face_down:
rally_marshal.purpose:
rally_marshal.chip_rule:
rally_marshal.named_stage: "{number} {name}"
rally_marshal.columns.chip:
rally_marshal.columns.extra:
rally_marshal.columns.lost:
rally_marshal.columns.detour:
rally_marshal.columns.place:
rally_marshal.columns.node:
rally_marshal.columns.landmark:
rally_marshal.barred:
rally_marshal.barred_cp:
rally_marshal.side_road:
rally_marshal.unplaced:
rally_marshal.key.costly: "{cost}"
rally_marshal.key.cheap:
rally_marshal.key.gift:
rally_marshal.key.barred:
rally_options.cp_penalty.name:
rally_options.cp_penalty.says.none:
rally_options.cp_penalty.says.one:
rally_options.cp_penalty.says.other: "{count}"
rally_options.dune_turns.name:
rally_options.dune_turns.says.none:
rally_options.dune_turns.says.one:
rally_options.dune_turns.says.other: "{count}"
rally_options.blue_turns.name:
rally_options.blue_turns.says.none:
rally_options.blue_turns.says.one:
rally_options.blue_turns.says.other: "{count}"
rally_options.chips.name:
rally_options.chips.says.none:
rally_options.chips.says.one:
rally_options.chips.says.other: "{count}"
rally_options.chip_on_cp.name:
rally_options.chip_on_cp.short.true:
rally_options.chip_on_cp.short.false:
rally_options.chip_on_cp.says.true:
rally_options.chip_on_cp.says.false:
rally_options.single_die.name:
rally_options.single_die.short.hit:
rally_options.single_die.short.approach:
rally_options.single_die.says.hit:
rally_options.single_die.says.approach:
rally_options.overshoot.name:
rally_options.overshoot.short.wait:
rally_options.overshoot.short.pass:
rally_options.overshoot.says.wait:
rally_options.overshoot.says.pass:
rally_options.overtaking.name:
rally_options.overtaking.short.hazards:
rally_options.overtaking.short.free:
rally_options.overtaking.says.hazards:
rally_options.overtaking.says.free:
rally_options.cps_ahead.name:
rally_options.cps_ahead.short.charged:
rally_options.cps_ahead.short.free:
rally_options.cps_ahead.says.charged:
rally_options.cps_ahead.says.free:
rally_options.stage_end.name:
rally_options.stage_end.short.at_once:
rally_options.stage_end.short.after_round:
rally_options.stage_end.says.at_once:
rally_options.stage_end.says.after_round:
rally_options.start_order.name:
rally_options.start_order.short.winner_first:
rally_options.start_order.short.winner_last:
rally_options.start_order.says.winner_first:
rally_options.start_order.says.winner_last:
rally_options.stop_at_entries.name:
rally_options.stop_at_entries.short.false:
rally_options.stop_at_entries.short.true:
rally_options.stop_at_entries.says.false:
rally_options.stop_at_entries.says.true:
rally_paper.game:
rally_paper.stage: "{number}"
rally_paper.dots.one: "{count}"
rally_paper.dots.other: "{count}"
rally_paper.codes: "{board} {rules}"
rally_paper.supplies.dice:
rally_paper.supplies.pencils:
rally_paper.supplies.pawns:
rally_paper.supplies.pawns_and_chips:
rally_paper.score.gap:
rally_paper.score.penalty:
rally_paper.score.points:
rally_paper.score.total:
rally_paper.score.rank:
rally_paper.card.title:
rally_paper.card.advice:
rally_paper.card.driver:
rally_paper.card.carried:
rally_paper.card.cp: "{number}"
rally_paper.card.chip:
rally_paper.card.notes:
rally_paper.card.reminder.charged: "{penalty}"
rally_paper.card.reminder.free: "{penalty}"
rally_paper.sheet.title:
rally_paper.sheet.advice:
rally_paper.sheet.track:
rally_paper.sheet.code:
rally_paper.sheet.date:
rally_paper.sheet.players:
rally_paper.sheet.variant:
rally_paper.sheet.noted_by:
rally_paper.sheet.seat: "{number}"
rally_paper.sheet.minutes:
rally_paper.sheet.options.title:
rally_paper.sheet.options.hint:
rally_paper.sheet.points.title:
rally_paper.sheet.points.hint:
rally_paper.sheet.lost.title:
rally_paper.sheet.lost.hint:
rally_paper.sheet.lost.stage:
rally_paper.sheet.lost.entry:
rally_paper.sheet.lost.seat:
rally_paper.sheet.lost.why:
rally_paper.sheet.remarks.title:
rally_paper.sheet.remarks.hint:
rally_paper.pieces.title:
rally_paper.pieces.advice:
rally_paper.pieces.purpose:
rally_paper.pieces.steps:
rally_preview.stage.one: "{number} {name}"
rally_preview.stage.other: "{number} {name} {count}"
rally_preview.costs:
rally_roadbook.title:
rally_roadbook.advice.uncut:
rally_roadbook.advice.cut:
rally_roadbook.cap:
rally_roadbook.north:
rally_roadbook.square: "{square}"
rally_roadbook.here:
rally_roadbook.hazard: "{where} [rally_wait] {turns}"
rally_roadbook.control.start: "{number}"
rally_roadbook.control.finish: "{number}"
rally_roadbook.control.cp: "{number}"
rally_roadbook.keep.left:
rally_roadbook.keep.right:
rally_roadbook.keep.middle:
rally_roadbook.keep.wider:
rally_roadbook.keep.sharper:
rally_roadbook.next.one:
rally_roadbook.next.other: "{count}"
rally_roadbook.facts.stage:
rally_roadbook.facts.length:
rally_roadbook.facts.cps:
rally_roadbook.facts.page:
rally_roadbook.cells.distances:
rally_roadbook.cells.direction:
rally_roadbook.cells.signs:
rally_roadbook.lexicon.title:
rally_roadbook.lexicon.take:
rally_roadbook.lexicon.other:
rally_roadbook.lexicon.cap:
rally_roadbook.lexicon.to_go:
rally_roadbook.lexicon.close:
rally_roadbook.lexicon.ahead:
rally_roadbook.lexicon.turns:
rally_roadbook.lexicon.hazard: "{name} [rally_wait] {turns}"
rally_roadbook.lexicon.danger:
rally_roadbook.lexicon.note:
rally_roadbook.lexicon.landmark:
rally_rules.title:
rally_rules.advice:
rally_rules.rulings:
rally_rules.where: "{stage} {position}"
rally_rules.opening.idea:
rally_rules.opening.aim.one:
rally_rules.opening.aim.other: "{count}"
rally_rules.opening.key:
rally_rules.opening.options:
rally_rules.opening.unusual: "[rally_option]"
rally_rules.opening.option: "{name} {setting}"
rally_rules.first_game.title:
rally_rules.first_game.advice:
rally_rules.setup.title:
rally_rules.setup.board:
rally_rules.setup.hand_out:
rally_rules.setup.chips.one:
rally_rules.setup.chips.other: "{count}"
rally_rules.setup.start: "{stage} [rally_flag]"
rally_rules.setup.first:
rally_rules.reading.title:
rally_rules.reading.idea:
rally_rules.reading.row: "{stage}"
rally_rules.reading.place:
rally_rules.reading.parts.total: "{total}"
rally_rules.reading.parts.partial: "{partial}"
rally_rules.reading.parts.to_go: "{to_go}"
rally_rules.reading.parts.tulip:
rally_rules.reading.parts.cap: "{cap} {heading}"
rally_rules.reading.parts.signs: "[rally_wait]"
rally_rules.reading.habit:
rally_rules.reading.entries:
rally_rules.start.title:
rally_rules.start.story.one: "{stage} {square} {heading}"
rally_rules.start.story.other: "{stage} {square} {heading} {count}"
rally_rules.lost.title:
rally_rules.lost.rule:
rally_rules.lost.ruling:
rally_rules.turn.title:
rally_rules.turn.idea: "[rally_dune] [rally_wheel] [rally_spanner] [rally_fuel]"
rally_rules.turn.miss:
rally_rules.turn.roll:
rally_rules.turn.cp:
rally_rules.turn.traffic:
rally_rules.turn.blocked:
rally_rules.turn.taken:
rally_rules.turn.hazards:
rally_rules.turn.passing:
rally_rules.turn.chip:
rally_rules.turn.rulings.must_hit:
rally_rules.turn.rulings.finish:
rally_rules.turn.rulings.start:
rally_rules.turn.rulings.other_cps:
rally_rules.turn.rulings.approach_first:
rally_rules.turn.rulings.pass:
rally_rules.turn.rulings.stop_and_pass:
rally_rules.turn.rulings.entries:
rally_rules.exact.title:
rally_rules.exact.story: "{distance}"
rally_rules.exact.sum: "{sum}"
rally_rules.exact.die: "{distance}"
rally_rules.exact.short: "{sum}"
rally_rules.exact.wait: "{sum}"
rally_rules.exact.pass: "{sum}"
rally_rules.exact.stop: "{sum}"
rally_rules.exact.approach: "{sum} {higher}"
rally_rules.traffic.title:
rally_rules.traffic.hazards: "{sum} {move}"
rally_rules.traffic.free: "{sum} {move}"
rally_rules.blockades.title:
rally_rules.blockades.variant_only:
rally_rules.blockades.lay:
rally_rules.blockades.way_round:
rally_rules.blockades.detour:
rally_rules.blockades.rulings.when:
rally_rules.blockades.rulings.pursuer:
rally_rules.blockades.rulings.where:
rally_rules.blockades.rulings.way:
rally_rules.blockades.rulings.goal:
rally_rules.blockades.rulings.oncoming:
rally_rules.blockade.title:
rally_rules.blockade.laid: "{stage} {leader} {pursuer} {chip}"
rally_rules.blockade.driven: "{leaves} {returns} {driven} {direct}"
rally_rules.blockade.longer.one:
rally_rules.blockade.longer.other: "{count}"
rally_rules.blockade.level:
rally_rules.blockade.shorter.one:
rally_rules.blockade.shorter.other: "{count}"
rally_rules.blockade.lost.one: "{points}"
rally_rules.blockade.lost.other: "{count} {points}"
rally_rules.blockade.caption:
rally_rules.blockade.nowhere:
rally_rules.scoring.title:
rally_rules.scoring.write:
rally_rules.scoring.gap: "[rally_chequered]"
rally_rules.scoring.penalty:
rally_rules.scoring.points:
rally_rules.scoring.next:
rally_rules.scoring.chips_back:
rally_rules.scoring.order.winner_first:
rally_rules.scoring.order.winner_last:
rally_rules.scoring.winner:
rally_rules.scoring.rulings.winner_pays:
rally_rules.scoring.rulings.off_route:
rally_rules.scoring.rulings.lapse:
rally_rules.scoring.rulings.ties:
rally_rules.scoring.rulings.ties_reversed:
rally_rules.tally.title:
rally_rules.tally.story: "{stage} {length}"
rally_rules.tally.driver:
rally_rules.tally.position:
rally_rules.tally.unstamped:
rally_rules.tally.finish:
rally_rules.tally.dot: "{position}"
rally_rules.tally.gap: "{length} {position} {gap}"
rally_rules.tally.points: "{gap} {penalty} {points}"
rally_rules.variants.title:
rally_rules.variants.idea:
rally_rules.variants.spare_chips:
rally_rules.variants.easier:
rally_rules.variants.in_force:
rally_rules.aid.title:
rally_rules.aid.parts.total:
rally_rules.aid.parts.partial:
rally_rules.aid.parts.to_go:
rally_rules.aid.parts.tulip:
rally_rules.aid.parts.cap: "{cap}"
rally_rules.aid.parts.signs:
rally_rules.aid.start: "{name}"
rally_rules.aid.cp: "{name}"
rally_rules.aid.finish: "{name}"
rally_rules.aid.hazard.one: "{name}"
rally_rules.aid.hazard.other: "{name} {count}"
rally_rules.aid.harmless: "{name}"
rally_rules.aid.closed:
rally_rules.aid.lost:
rally_rules.aid.chip:
rally_signs.start:
rally_signs.finish:
rally_signs.cp:
rally_signs.danger:
rally_signs.hazards.dune:
rally_signs.hazards.wheel:
rally_signs.hazards.spanner:
rally_signs.hazards.fuel:
rally_signs.surfaces.track:
rally_signs.surfaces.tarmac:
rally_signs.surfaces.off_piste:
rally_signs.landmarks.palm:
rally_signs.landmarks.tree:
rally_signs.landmarks.bush:
rally_signs.landmarks.rock:
rally_signs.landmarks.mountain:
rally_signs.landmarks.cairn:
rally_signs.landmarks.well:
rally_signs.landmarks.oasis:
rally_signs.landmarks.camp:
rally_signs.landmarks.village:
rally_signs.landmarks.ruin:
rally_signs.landmarks.fort:
rally_signs.landmarks.tower:
rally_signs.landmarks.mast:
rally_signs.landmarks.wreck:
rally_signs.landmarks.barrel:
rally_signs.landmarks.bones:
rally_signs.landmarks.camel:
rally_signs.landmarks.sign:
rally_signs.landmarks.airstrip:
report.title: "{name}"
report.method: "{games} {sections} {bots} {rules} {seed} {fingerprint}"
report.default_rules:
report.findings.heading:
report.findings.none:
report.findings.too_few: "{games}"
report.findings.try: "{advice}"
report.findings.serious:
report.findings.mend:
report.findings.remark:
report.findings.stalls: "{share} {game} {section}"
report.findings.too_long: "{minutes} {limit}"
report.findings.too_short: "{minutes}"
report.findings.unfair_seats: "{best} {best_rate} {worst} {worst_rate} {gap}"
report.findings.settled_early: "{share}"
report.findings.few_lead_changes: "{changes}"
report.findings.few_comebacks: "{share}"
report.findings.little_skill: "{bot} {share} {field} {fair}"
report.seats.heading:
report.seats.text: "{gap}"
report.seats.seat: "{seat}"
report.seats.bot:
report.seats.win_rate:
report.seats.caption:
report.length.heading:
report.length.text: "{rounds} {seconds} {minutes} {stalled}"
report.length.caption:
report.drama.heading:
report.drama.measure:
report.drama.figure:
report.drama.lead_changes:
report.drama.settled:
report.drama.comebacks:
report.skill.heading:
report.skill.text:
report.skill.rung: "{bot} {field}"
report.replay.title: "{name} {game}"
report.replay.method: "{seed} {fingerprint}"
smash_advice.stalls: "{command}"
smash_advice.too_long:
smash_advice.too_short:
smash_advice.unfair_seats:
smash_advice.settled_early:
smash_advice.few_lead_changes:
smash_advice.few_comebacks:
smash_advice.little_skill:
smash_advice.uneven_vehicles: "{worst} {best}"
smash_advice.many_breakdowns:
smash_advice.wall: "{ahead} {space}"
smash_advice.shortcut_unused: "{first}"
smash_advice.shortcut_always_taken: "{first}"
smash_advice.card_dies: "{card}"
smash_advice.card_strong: "{card}"
smash_advice.card_weak: "{card}"
smash_cards.names.tar_gun:
smash_cards.names.waste_sprayer:
smash_cards.names.anti_tank_mine:
smash_cards.names.rocket:
smash_cards.names.harpoon:
smash_cards.names.siphon:
smash_cards.names.turbo_petrol:
smash_cards.names.propane:
smash_cards.names.nitro:
smash_cards.names.co_driver:
smash_cards.names.full_throttle:
smash_cards.names.support_pack:
smash_cards.names.gunsight:
smash_cards.names.energy_shield:
smash_cards.names.toolbox:
smash_cards.names.ammunition:
smash_cards.names.fuel_pump:
smash_cards.names.recycler:
smash_cards.names.target:
smash_cards.names.radioactive_zone:
smash_cards.names.turret:
smash_cards.names.flat_tyre:
smash_cards.names.leak:
smash_cards.names.lost_cargo:
smash_cards.names.spin:
smash_cards.names.false_alarm:
smash_cards.names.push_start:
smash_cards.vehicles.inflame:
smash_cards.vehicles.tandem:
smash_cards.vehicles.sturdy:
smash_cards.vehicles.shielded:
smash_cards.vehicles.muddy:
smash_cards.vehicles.spitter:
smash_cards.vehicles.thirsty:
smash_cards.vehicles.steamer:
smash_cards.drivers.1:
smash_cards.drivers.2:
smash_cards.drivers.3:
smash_cards.drivers.4:
smash_cards.drivers.5:
smash_cards.drivers.6:
smash_cards.drivers.7:
smash_cards.drivers.8:
smash_cards.types.weapon:
smash_cards.types.fuel:
smash_cards.types.tool:
smash_cards.types.breakdown:
smash_cards.types.vehicle:
smash_cards.backs.pitstop:
smash_cards.backs.breakdown:
smash_cards.backs.vehicle:
smash_cards.origins.original:
smash_cards.origins.house:
smash_cards.origins.house_effect:
smash_cards.when.before_roll:
smash_cards.when.movement:
smash_cards.when.after_roll:
smash_cards.when.before_or_after:
smash_cards.when.attack:
smash_cards.when.rivals_turn:
smash_cards.when.at_once:
smash_cards.when.permanent:
smash_cards.armour: "{armour}"
smash_cards.or:
smash_cards.reach.any:
smash_cards.reach.near.one:
smash_cards.reach.near.other: "{count}"
smash_cards.pitstop.slow.one:
smash_cards.pitstop.slow.other: "{count}"
smash_cards.pitstop.knock_back.one: "[smash_knock]"
smash_cards.pitstop.knock_back.other: "[smash_knock] {count}"
smash_cards.pitstop.steal_boost.one: "[smash_boost]"
smash_cards.pitstop.steal_boost.other: "[smash_boost] {count}"
smash_cards.pitstop.mine: "[smash_mine] {mine_cost}"
smash_cards.pitstop.speed.one:
smash_cards.pitstop.speed.other: "{count}"
smash_cards.pitstop.late_speed.one:
smash_cards.pitstop.late_speed.other: "{count}"
smash_cards.pitstop.free_drift: "[smash_die]"
smash_cards.pitstop.set_die: "[smash_die] {count}"
smash_cards.pitstop.draw.one: "[smash_card]"
smash_cards.pitstop.draw.other: "[smash_card] {count}"
smash_cards.pitstop.aim: "{count} [smash_attack]"
smash_cards.pitstop.shield.one: "[smash_boost]"
smash_cards.pitstop.shield.other: "[smash_boost] {count}"
smash_cards.pitstop.free_shield:
smash_cards.pitstop.search.weapon: "[smash_weapon]"
smash_cards.pitstop.search.fuel: "[smash_fuel]"
smash_cards.pitstop.search.tool: "[smash_tool]"
smash_cards.pitstop.recycle: "[smash_card]"
smash_cards.pitstop.none:
smash_cards.breakdown.target: "[smash_armour]"
smash_cards.breakdown.radiation: "[smash_no_turbo]"
smash_cards.breakdown.turret: "[smash_turret] [smash_boost]"
smash_cards.breakdown.slow.one:
smash_cards.breakdown.slow.other: "{count}"
smash_cards.breakdown.lose_boost.one: "[smash_boost]"
smash_cards.breakdown.lose_boost.other: "[smash_boost] {count}"
smash_cards.breakdown.discard.one: "[smash_card]"
smash_cards.breakdown.discard.other: "[smash_card] {count}"
smash_cards.breakdown.knock_back.one: "[smash_knock]"
smash_cards.breakdown.knock_back.other: "[smash_knock] {count}"
smash_cards.breakdown.speed.one:
smash_cards.breakdown.speed.other: "{count}"
smash_cards.breakdown.none:
smash_cards.ability.start_boosts.one: "[smash_boost]"
smash_cards.ability.start_boosts.other: "[smash_boost] {count}"
smash_cards.ability.start_card: "[smash_card] {card}"
smash_cards.ability.ignores: "[smash_breakdown] {card}"
smash_cards.ability.slow: "{card} {amount} {usual}"
smash_cards.ability.speed: "{card} {amount} {usual}"
smash_cards.ability.shield: "{card} [smash_boost] {amount} {usual}"
smash_cards.ability.free_shield: "{card} [smash_boost]"
smash_cards.ability.amount: "{card} {amount} {usual}"
smash_cards.ability.none:
smash_kit.logo.first:
smash_kit.logo.second:
smash_kit.tagline:
smash_kit.credit:
smash_kit.parts.tiles.title:
smash_kit.parts.tiles.advice:
smash_kit.parts.board.title:
smash_kit.parts.board.advice:
smash_kit.parts.cards.title:
smash_kit.parts.cards.advice:
smash_kit.parts.drivers.title:
smash_kit.parts.drivers.advice:
smash_kit.parts.pieces.title:
smash_kit.parts.pieces.advice:
smash_kit.parts.scoresheet.title:
smash_kit.parts.scoresheet.advice:
smash_kit.parts.rules.title:
smash_kit.parts.rules.advice:
smash_kit.supplies.dice:
smash_kit.supplies.cubes:
smash_kit.supplies.coins:
smash_kit.supplies.tools:
smash_kit.marks.pit:
smash_kit.marks.accelerator:
smash_kit.marks.no_turbo:
smash_kit.marks.turret:
smash_kit.signs.pit:
smash_kit.signs.shortcut:
smash_kit.signs.dead_end:
smash_kit.signs.start:
smash_kit.tokens.boost:
smash_kit.tokens.mine:
smash_kit.tokens.turret:
smash_kit.tokens.radiation:
smash_kit.tokens.flag:
smash_kit.tokens.ramp:
smash_kit.tokens.no_entry:
smash_kit.tokens.lap:
smash_kit.driver.boosts:
smash_kit.driver.held: "{drift_cost}"
smash_kit.driver.spent: "{drift_cost}"
smash_kit.driver.laps:
smash_kit.driver.current:
smash_kit.driver.pile: "{count}"
smash_kit.driver.tally: "{count}"
smash_kit.score.title:
smash_kit.score.date:
smash_kit.score.players:
smash_kit.score.track:
smash_kit.score.circuit:
smash_kit.score.fingerprint:
smash_kit.score.rounds:
smash_kit.score.minutes:
smash_kit.score.options:
smash_kit.score.changed:
smash_kit.score.seat:
smash_kit.score.player:
smash_kit.score.vehicle:
smash_kit.score.breakdowns:
smash_kit.score.place:
smash_kit.score.order:
smash_kit.score.counter:
smash_kit.score.remarks:
smash_kit.score.yes:
smash_kit.score.no:
smash_kit.score.any:
smash_kit.options.laps:
smash_kit.options.hand_limit:
smash_kit.options.starting_hand:
smash_kit.options.cards_per_turn:
smash_kit.options.boost_limit:
smash_kit.options.drift_cost:
smash_kit.options.mine_cost:
smash_kit.options.weapon_range:
smash_kit.options.spend_boosts:
smash_kit.options.finish_round:
smash_lab.space:
smash_lab.per_race:
smash_lab.ends: "{shown} {all}"
smash_lab.findings.uneven_vehicles: "{best} {best_rate} {worst} {worst_rate} {gap}"
smash_lab.findings.many_breakdowns: "{share}"
smash_lab.findings.wall: "{space} {cost} {times} {share}"
smash_lab.findings.shortcut_unused: "{share} {fork} {first}"
smash_lab.findings.shortcut_always_taken: "{fork} {first} {share}"
smash_lab.findings.card_dies: "{card} {share}"
smash_lab.findings.card_strong: "{card} {points}"
smash_lab.findings.card_weak: "{card} {points}"
smash_lab.breakdowns.heading:
smash_lab.breakdowns.text: "{times} {share}"
smash_lab.breakdowns.caption:
smash_lab.breakdowns.none:
smash_lab.mines.heading:
smash_lab.mines.text: "{times}"
smash_lab.mines.caption:
smash_lab.mines.none:
smash_lab.shortcuts.heading:
smash_lab.shortcuts.way:
smash_lab.shortcuts.saves:
smash_lab.shortcuts.share:
smash_lab.cards.heading:
smash_lab.cards.text:
smash_lab.cards.caption:
smash_lab.cards.card:
smash_lab.cards.plays:
smash_lab.cards.played:
smash_lab.cards.dies:
smash_lab.cards.worth:
smash_lab.cards.note:
smash_lab.vehicles.heading:
smash_lab.vehicles.text: "{gap}"
smash_lab.vehicles.vehicle:
smash_lab.vehicles.armour:
smash_lab.replay.race:
smash_lab.replay.chart:
smash_lab.replay.paths:
smash_lab.replay.key:
smash_lab.replay.won: "{bot} {round}"
smash_lab.replay.behind.one: "{bot} {rank}"
smash_lab.replay.behind.other: "{bot} {count} {rank}"
smash_lab.replay.stalled: "{bot}"
smash_lab.replay.events.drift:
smash_lab.replay.events.shortcut:
smash_lab.replay.events.play:
smash_lab.replay.events.mine:
smash_lab.replay.events.hit:
smash_lab.replay.events.knocked_back:
smash_lab.replay.events.stuck:
smash_preview.lap: "{start} {spaces} {cost}"
smash_preview.shortcut: "{fork} {end} {cost} {bypassed}"
smash_preview.ramp: "{fork} {end} {cost} {bypassed}"
smash_preview.no_entry: "{fork} {end} {cost} {bypassed}"
smash_rules.counts.laps.one:
smash_rules.counts.laps.other: "{count}"
smash_rules.counts.cards.one:
smash_rules.counts.cards.other: "{count}"
smash_rules.counts.boosts.one:
smash_rules.counts.boosts.other: "{count}"
smash_rules.counts.spaces.one:
smash_rules.counts.spaces.other: "{count}"
smash_rules.counts.points.one:
smash_rules.counts.points.other: "{count}"
smash_rules.intro.story: "{laps}"
smash_rules.intro.key: "[smash_ruling] [smash_house]"
smash_rules.intro.options:
smash_rules.intro.changed:
smash_rules.boxes.rulings:
smash_rules.boxes.example: "{topic}"
smash_rules.boxes.variant: "{name}"
smash_rules.kit.title:
smash_rules.kit.tiles.one:
smash_rules.kit.tiles.other: "{count}"
smash_rules.kit.board:
smash_rules.kit.pitstop.one:
smash_rules.kit.pitstop.other: "{count}"
smash_rules.kit.breakdown.one:
smash_rules.kit.breakdown.other: "{count}"
smash_rules.kit.vehicle.one:
smash_rules.kit.vehicle.other: "{count}"
smash_rules.kit.drivers: "{count}"
smash_rules.kit.cars: "{count}"
smash_rules.kit.boost: "{count}"
smash_rules.kit.mine: "{count}"
smash_rules.kit.turret: "{count}"
smash_rules.kit.radiation: "{count}"
smash_rules.kit.flag: "{count}"
smash_rules.kit.lap: "{count}"
smash_rules.kit.ramp:
smash_rules.kit.supply:
smash_rules.setup.title:
smash_rules.setup.tiles: "{circuit} {tiles} {start}"
smash_rules.setup.board:
smash_rules.setup.ramp:
smash_rules.setup.no_entry:
smash_rules.setup.drivers:
smash_rules.setup.first:
smash_rules.setup.vehicles:
smash_rules.setup.decks:
smash_rules.setup.tokens:
smash_rules.setup.deal: "{starting_hand}"
smash_rules.setup.start_card: "[smash_ruling]"
smash_rules.turn.title:
smash_rules.turn.order:
smash_rules.turn.no_attack:
smash_rules.turn.cards: "{cards_per_turn}"
smash_rules.turn.limits: "[smash_boost] {boost_limit} [smash_card] {hand_limit} [smash_ruling]"
smash_rules.turn.boost_limit: "[smash_boost] {boost_limit} [smash_ruling]"
smash_rules.move.title:
smash_rules.move.drift: "[smash_boost] {drift_cost}"
smash_rules.move.free_drift:
smash_rules.move.before:
smash_rules.move.roll: "[smash_die]"
smash_rules.move.fuel: "[smash_fuel] [smash_ruling]"
smash_rules.move.count: "[smash_ruling]"
smash_rules.move.spend:
smash_rules.move.changes:
smash_rules.move.drive: "[smash_ruling]"
smash_rules.move.pit: "[smash_boost] [smash_card]"
smash_rules.move.bare_pit: "[smash_boost]"
smash_rules.move.stuck: "[smash_breakdown]"
smash_rules.move.no_breakdown:
smash_rules.move.rulings.gains:
smash_rules.move.rulings.paid:
smash_rules.move.rulings.pending:
smash_rules.move.rulings.empty:
smash_rules.move.rulings.discard:
smash_rules.move.rulings.tokens:
smash_rules.spaces.title:
smash_rules.spaces.pit:
smash_rules.spaces.bare_pit:
smash_rules.spaces.accelerator:
smash_rules.spaces.no_turbo:
smash_rules.spaces.turret: "[smash_ruling]"
smash_rules.spaces.shortcut_name:
smash_rules.spaces.shortcut: "[smash_ruling]"
smash_rules.spaces.dead_end_name:
smash_rules.spaces.dead_end: "[smash_ruling]"
smash_rules.attack.title:
smash_rules.attack.any: "[smash_weapon] [smash_ruling]"
smash_rules.attack.near: "[smash_weapon] {weapon_range}"
smash_rules.attack.roll: "[smash_armour] [smash_ruling]"
smash_rules.attack.shield: "[smash_house]"
smash_rules.attack.mine: "{mine_cost} [smash_ruling]"
smash_rules.attack.knock:
smash_rules.attack.rulings.mine:
smash_rules.attack.rulings.knock:
smash_rules.attack.rulings.start:
smash_rules.attack.rulings.steal:
smash_rules.end.title:
smash_rules.end.text: "[smash_turret]"
smash_rules.end.plain:
smash_rules.win.title:
smash_rules.win.laps:
smash_rules.win.at_once: "{laps} [smash_ruling]"
smash_rules.win.round: "{laps}"
smash_rules.win.places: "[smash_ruling]"
smash_rules.examples.move_topic:
smash_rules.examples.drift_topic:
smash_rules.examples.attack_topic:
smash_rules.examples.ramp_topic:
smash_rules.examples.roll: "{first} {roll}"
smash_rules.examples.fuel: "{card} {amount}"
smash_rules.examples.held: "{boosts} {amount}"
smash_rules.examples.spent: "{boosts} {amount}"
smash_rules.examples.paid: "{first} {drift_cost} {roll} {other}"
smash_rules.examples.free: "{first} {roll} {other}"
smash_rules.examples.total: "{points}"
smash_rules.examples.drives: "{spaces} {costs}"
smash_rules.examples.rest: "{cost} {left}"
smash_rules.examples.exact:
smash_rules.examples.stuck: "{cost}"
smash_rules.examples.pit:
smash_rules.examples.where: "{tile} {circuit}"
smash_rules.examples.left:
smash_rules.examples.attack: "{first} {card} {second} {vehicle} {armour} {less}"
smash_rules.examples.ramp: "{circuit} {costs}"
smash_rules.examples.sums:
smash_rules.circuits.title:
smash_rules.circuits.intro: "[smash_flag] [smash_house]"
smash_rules.circuits.facts: "{tiles} {start} {spaces} {points}"
smash_rules.circuits.board: "{spaces} {points}"
smash_rules.circuits.ramp: "[smash_ramp]"
smash_rules.circuits.no_entry: "[smash_no_entry]"
smash_rules.circuits.own:
smash_rules.circuits.four: "{corners}"
smash_rules.circuits.six: "{straights}"
smash_rules.circuits.join:
smash_rules.circuits.start:
smash_rules.circuits.dead_end:
smash_rules.circuits.ramp_title:
smash_rules.circuits.count: "{ramp} [smash_ruling]"
smash_rules.cards.title:
smash_rules.cards.key: "[smash_original] [smash_house]"
smash_rules.cards.pitstop:
smash_rules.cards.breakdown:
smash_rules.cards.vehicles:
smash_rules.cards.card:
smash_rules.cards.when:
smash_rules.cards.effect:
smash_rules.cards.armour:
smash_rules.cards.ability:
smash_rules.cards.permanent: "[smash_ruling]"
smash_rules.cards.rulings.leaves:
smash_rules.cards.rulings.search:
smash_rules.cards.rulings.set_die:
smash_rules.cards.rulings.after:
smash_rules.variants.title:
smash_rules.variants.intro:
smash_rules.variants.in_force:
smash_rules.variants.same:
smash_rules.variants.vehicle: "{name} [smash_armour] {armour}"
smash_rules.variants.without: "{names}"
smash_rules.options.laps: "{laps}"
smash_rules.options.hand_limit: "{hand_limit}"
smash_rules.options.starting_hand: "{starting_hand}"
smash_rules.options.cards_per_turn: "{cards_per_turn}"
smash_rules.options.boost_limit: "{boost_limit}"
smash_rules.options.drift_cost: "{drift_cost}"
smash_rules.options.mine_cost: "{mine_cost}"
smash_rules.options.weapon_range.on: "{weapon_range}"
smash_rules.options.weapon_range.off:
smash_rules.options.spend_boosts.on:
smash_rules.options.spend_boosts.off:
smash_rules.options.finish_round.on:
smash_rules.options.finish_round.off:
smash_rules.aid.title:
smash_rules.aid.goal: "{laps}"
smash_rules.aid.drift: "[smash_boost] {drift_cost}"
smash_rules.aid.roll: "[smash_fuel]"
smash_rules.aid.bare_roll:
smash_rules.aid.count:
smash_rules.aid.spend:
smash_rules.aid.drive:
smash_rules.aid.stuck: "[smash_breakdown]"
smash_rules.aid.attack: "[smash_weapon] [smash_armour]"
smash_rules.aid.timing:
smash_rules.aid.limits.cards_per_turn.one:
smash_rules.aid.limits.cards_per_turn.other:
smash_rules.aid.limits.hand_limit.one:
smash_rules.aid.limits.hand_limit.other:
smash_rules.aid.limits.boost_limit.one:
smash_rules.aid.limits.boost_limit.other:
smash_rules.aid.limits.laps.one:
smash_rules.aid.limits.laps.other:
smash_rules.aid.mine: "{mine_cost}"
