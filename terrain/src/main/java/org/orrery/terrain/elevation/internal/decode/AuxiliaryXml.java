package org.orrery.terrain.elevation.internal.decode;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The .aux.xml beside a file, where GDAL keeps what overrides the file or does not fit in it. */
final class AuxiliaryXml {
  private static final Pattern FIRST_BAND =
      Pattern.compile("<PAMRasterBand\\s+band=[\"']1[\"']\\s*>");

  private static final Pattern END = Pattern.compile("</PAMDataset\\s*>|<PAMDataset\\s*/>");

  private final String whole;
  private final String band;

  AuxiliaryXml(String text) {
    if (!text.isEmpty() && !END.matcher(text).find()) {
      throw RefusalAdvice.damaged("its .aux.xml is cut short, or is not GDAL's");
    }
    whole = text;
    Matcher start = FIRST_BAND.matcher(text);
    int end = start.find() ? text.indexOf("</PAMRasterBand>", start.end()) : -1;
    band = end < 0 ? "" : text.substring(start.end(), end);
  }

  void describe(ValueMeaning meaning) {
    String noData = element(band, "NoDataValue");
    if (!noData.isEmpty()) {
      meaning.declaredVoid = NumberText.parseSetting(noData, "no-data value");
    }
    String scale = element(band, "Scale");
    String offset = element(band, "Offset");
    if (!scale.isEmpty() || !offset.isEmpty()) {
      meaning.scale = scale.isEmpty() ? 1 : NumberText.parseSetting(scale, "scale");
      meaning.offset = offset.isEmpty() ? 0 : NumberText.parseSetting(offset, "offset");
    }
    String unit = element(band, "UnitType");
    if (!unit.isEmpty()) {
      meaning.unitName = unit;
    }
    meaning.palette |= band.contains("<ColorTable>");
    system().describe(meaning);
  }

  /** Whether it says where the file lies. */
  boolean places() {
    return !element(whole, "GeoTransform").isEmpty() || whole.contains("<GCPList");
  }

  WellKnownText system() {
    return new WellKnownText(element(whole, "SRS").replace("&quot;", "\""));
  }

  private static String element(String xml, String name) {
    Matcher element = Pattern.compile("<" + name + "(\\s[^<>]*)?>([^<]*)<").matcher(xml);
    return element.find() ? element.group(2).trim() : "";
  }
}
