#include "screens/emblems.h"

/* clang-format off */
const struct emblem emblem_fire = {{{
    "           2            ",
    "        3   2    3      ",
    "           22           ",
    "          2332  2       ",
    "        2 23432 2       ",
    "        2234443222      ",
    "       22344554322      ",
    "       23445555432      ",
    "       23455555432      ",
    "     bbb134555431bbb    ",
    "  CD abbbbb11bbbbba DC  ",
    " BCCBCC aabbbbaa CCBCCB "}}, {HUE_FIRE, HUE_WOOD, HUE_STONE}, HUE_FIRE};

const struct emblem emblem_stall = {{{
    "  33553355335533553355335533  ",
    " 3335533553355335533553355333 ",
    " 22 44 22 44 22 44 22 44 22 4 ",
    "  b          1111          b  ",
    "  b  E      1E00E1         b  ",
    "  b EFE     100001         b  ",
    "  b  E     11111111        b  ",
    "  b       1111111111 55 44 b  ",
    "  b DD 5  1111111111 45 54 b  ",
    " dddddddddddddddddddddddddddd ",
    "  bcbbcbbcbbcbbcbbcbbcbbcbbc  ",
    "  acaacaacaacaacaacaacaacaac  "}}, {HUE_MIND, HUE_WOOD, HUE_YOU}, HUE_MIND};

const struct emblem emblem_eye = {{{
    "    B    B   B  B   B    B    ",
    "     C    C  C  C  C    C     ",
    "         DDDDDDDDDDDD         ",
    "      DDDdee122221eedDDD      ",
    "    DDdeef12f4444321feedDD    ",
    "  DDdeeff1234AAAA4321ffeedDD  ",
    " Ddeefff12344AAAA44321fffeedD ",
    "  DDdeeff1234AAAA4321ffeedDD  ",
    "    DDdeef1234444321feedDD    ",
    "      DDDdee122221eedDDD      ",
    "         DDDDDDDDDDDD         ",
    "                              "}}, {HUE_FOE, HUE_CHALK, HUE_MIND}, HUE_DANGER};

const struct emblem emblem_grave = {{{
    "         344443         ",
    "       3444444433       ",
    "      344411114432      ",
    "      344144441432      ",
    "      344141114432      ",
    "      344141414432      ",
    "      344144111432      ",
    "      344411444432      ",
    "      344441111432   E  ",
    "  c   344444444332  EDE ",
    " cb c 233333333322 c b  ",
    "bbcbbbabbcbbabbcbbbbcbab"}}, {HUE_STONE, HUE_FOREST, HUE_YOU}, HUE_REACH};

const struct emblem emblem_daylight = {{{
    "        34333343        ",
    "      343dddddd343      ",
    "     33ddddeedddd33     ",
    "    34ddddeFFedddd43    ",
    "    33dddeFEEFeddd33    ",
    "    43eeeeFEEFeeee34    ",
    "    33eeeeeFFeeeee33    ",
    "    34effffffffffe43    ",
    "    33fff555555fff33    ",
    "    43f4444444444f34    ",
    "    3333333333333333    ",
    "  22222222222222222222  "}}, {HUE_STONE, HUE_ICE, HUE_YOU}, HUE_YOU};
/* clang-format on */
