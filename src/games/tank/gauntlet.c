/* What tank brings to the gauntlet. */
#include "games/tank/tank.h"

/* clang-format off */
const struct relic tank_relics[] = {
    {"ricochet", "Ricochet",
     "Your shells fly faster, and bounce back off steel and the edge, freeing your gun. Mind your own wall.",
     "rebound=yes player_shell_speed+=8"},
    {"afterglow", "Afterglow",
     "Each enemy that you destroy shields you for 2 s, but your first shield is a second shorter.",
     "afterglow_ms+=2000 player_shield_ms+=-1000"},
    {"mirror", "Mirror plating",
     "Your shield sends shells back as your own, and each kill raises it for a second.",
     "mirror=yes afterglow_ms+=1000"},
    {"crossfire", "Crossed wires",
     "Enemy shells hit other enemies, and those cannot raise a shield as they fire.",
     "crossfire=yes blink_ms=0"},
    {"powder", "Powder kegs",
     "A destroyed enemy hits every other within 6 cells, in a chain. Fewer carry pick-ups.",
     "volatile=yes carrier_every+=1"},
    {"plough", "Plough",
     "You drive through bricks, and its blade takes one hit for you. You are a little slower.",
     "plough=yes player_hp+=1 player_speed+=-0.5"},
    {"mason", "Mason",
     "Each enemy destroyed rebuilds the headquarters' wall, and its shutters rearm in 15 s.",
     "mason=yes shutter_rest_s=15"},
    {"tripwire", "Tripwire",
     "The alarm that closes the headquarters' shutters also freezes every enemy for 6 s.",
     "alarm_freeze_ms+=6000"},
    {0},
};

const struct elite tank_elites[] = {
    {"sapper", "The Sappers",
     "They tunnel straight to the headquarters, and raise a shield as they fire.",
     "They lose their nerve near a guarded headquarters. Stay at home, and pick them off.",
     "enemy=sapper hq_hp=2", false},
    {"stalker", "The Stalkers",
     "They hunt you down, and fire at where you will be.",
     "They hunt by ear: stand still, and they drive up to you blind.",
     "enemy=stalker hunter_delay_ms=1200", false},
    {"lancer", "The Lancers",
     "They get above or below you, and fire the moment that you are in their column.",
     "They cannot fire at a tank to their left or right. Attack along the rows.",
     "enemy=lancer hunter_delay_ms=700", false},
    {"warlord", "The Warlord",
     "It calls a target from the rear, and all of its guards attack at once.",
     "Guards do nothing without orders: destroy the tank marked W first.",
     "enemy=warlord at_once=4 entry_ms=3000 enemies=20", true},
    {0},
};
/* clang-format on */
