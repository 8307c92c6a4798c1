package org.orrery.streaming.internal.universe.standard;

import java.util.List;
import org.orrery.streaming.universe.BodyPlan;

/** Made-up names that can be said aloud. */
final class Names {
  // Every name is an opening, perhaps a middle, and an ending, so no chance run of letters spells
  // a word that a game could not show.
  private static final List<String> OPENINGS =
      words(
          "Ach Ad Al Alt Am Ant Ar Ast Aur Az Bel Bor Br Cal Cap Cass Cel Cor Cyg Dar Del Dor Dr El"
              + " Er Esk Fal Fen Gal Gr Hal Hel Hyd Il Ind Is Jor Kal Kel Kor Lar Lum Lyr Mar Mer Mir"
              + " Nar Nem Nov Ob Or Os Pal Per Phar Quel Ros Sar Sel Sol Tal Thal Tor Tr Ul Umbr Val"
              + " Vel Vesp Xan Yl Zan Zeph");
  private static final List<String> MIDDLES =
      words("ab ad am and ar ath av ed em end er es ev id il im ir is ith od ol om or ov ul ur");
  private static final List<String> ENDINGS =
      words(
          "a ae ai an ara as ax ea eia el en eon eth ia ian iel ion is ith ix o on ora os oth um une"
              + " us ya yx");
  private static final List<String> NUMERALS = words("I II III IV V VI VII VIII IX X");

  private Names() {}

  static String draw(Dice dice) {
    return pick(OPENINGS, dice)
        + (dice.chance(0.7) ? pick(MIDDLES, dice) : "")
        + pick(ENDINGS, dice);
  }

  static String ofPlanet(BodyPlan star, int index) {
    return star.name() + " " + NUMERALS.get(index);
  }

  static String ofMoon(BodyPlan planet, int index) {
    return planet.name() + " " + (char) ('a' + index);
  }

  private static String pick(List<String> words, Dice dice) {
    return words.get(dice.whole(0, words.size() - 1));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
