# What every save for Tabletop Simulator has, in its own units and keys.
room: [80, 48]   # of the custom table, with a margin
surface: 0.97    # the height of its top
seats: [Red, Blue, Yellow, Green, Orange, Purple, Teal, White]
object:
  Description: ""
  GMNotes: ""
  ColorDiffuse: {r: 1.0, g: 1.0, b: 1.0}
  Locked: false
  Grid: false
  Snap: true
  IgnoreFoW: false
  Autoraise: true
  Sticky: true
  Tooltip: true
save:
  Date: ""
  VersionNumber: ""
  Gravity: 0.5
  PlayArea: 0.5
  Table: Table_Custom
  Sky: Sky_Museum
  Rules: ""
  XmlUI: ""
  # Decks are shuffled when the table is first opened, and not when a game that was saved goes on.
  LuaScript: |
    function onLoad(state)
      if state ~= "begun" then
        Wait.time(function()
          for _, object in ipairs(getAllObjects()) do
            if object.tag == "Deck" then object.shuffle() end
          end
        end, 1)
      end
    end

    function onSave()
      return "begun"
    end
  LuaScriptState: ""
  Grid:
    Type: 0
    Lines: false
    Color: {r: 0.0, g: 0.0, b: 0.0}
    Opacity: 0.75
    ThickLines: false
    Snapping: false
    Offset: false
    BothSnapping: false
    xSize: 2.0
    ySize: 2.0
  Lighting:
    LightIntensity: 0.54
    LightColor: {r: 1.0, g: 0.98, b: 0.89}
    AmbientIntensity: 1.3
    AmbientType: 0
    AmbientSkyColor: {r: 0.5, g: 0.5, b: 0.5}
    AmbientEquatorColor: {r: 0.5, g: 0.5, b: 0.5}
    AmbientGroundColor: {r: 0.5, g: 0.5, b: 0.5}
    ReflectionIntensity: 1.0
    LutIndex: 0
    LutContribution: 1.0
  Hands: {Enable: true, DisableUnused: true, Hiding: 0}
  Turns: {Enable: false, Type: 1, Reverse: false, SkipEmpty: true, PassTurns: true}
  DecalPallet: []
  TabStates: {}
