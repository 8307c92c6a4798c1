<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and bug patterns are Error Prone's. This holds the rest. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="700"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="EmptyCatchBlock"/>
    <module name="MethodLength">
      <property name="max" value="120"/>
    </module>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="MissingJavadocType">
      <property name="id" value="apiDocs"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="apiDocs"/>
      <property name="scope" value="protected"/>
    </module>
  </module>
  <!-- The hottest loop keeps all its state in locals, so it cannot be divided. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MethodLength"/>
    <property name="files" value="PoseWalker\.java"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="apiDocs"/>
    <property name="files" value="[/\\](internal|test|examples|benchmarks)[/\\]"/>
  </module>
</module>
