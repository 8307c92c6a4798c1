<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.orrery</groupId>
    <artifactId>orrery-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>orrery-terrain</artifactId>
  <description>What the ground is: icosphere planets, heights, meshes, queries and elevation files.</description>

  <properties>
    <module.name>org.orrery.terrain</module.name>
    <library.checks>integration-test</library.checks>
    <library.jars>package</library.jars>
    <!-- The release option hides the Vector API's supertypes; the main lint run still uses it. -->
    <maven.compiler.release/>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.orrery</groupId>
      <artifactId>orrery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.personthecat</groupId>
      <artifactId>fastnoise</artifactId>
    </dependency>
    <dependency>
      <groupId>ar.com.hjg</groupId>
      <artifactId>pngj</artifactId>
    </dependency>
    <!-- Only for baking projected files into an elevation set. -->
    <dependency>
      <groupId>org.locationtech.proj4j</groupId>
      <artifactId>proj4j</artifactId>
      <version>1.4.1</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.locationtech.proj4j</groupId>
      <artifactId>proj4j-epsg</artifactId>
      <version>1.4.1</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>net.sf.geographiclib</groupId>
      <artifactId>GeographicLib-Java</artifactId>
      <version>2.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.orrery</groupId>
      <artifactId>orrery-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs>
                <arg>${vector.flag}</arg>
                <arg>-Xlint:-options</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>lint-sources</id>
            <configuration>
              <release>17</release>
              <testExcludes><exclude>**/simd/**</exclude></testExcludes>
            </configuration>
          </execution>
          <execution>
            <!-- JDK 17 cannot silence the incubator warning, so this run goes without -Werror. -->
            <id>lint-vector-sources</id>
            <phase>prepare-package</phase>
            <goals><goal>testCompile</goal></goals>
            <configuration>
              <compileSourceRoots><root>${project.build.sourceDirectory}</root></compileSourceRoots>
              <testIncludes><include>**/simd/**</include></testIncludes>
              <outputDirectory>${project.build.directory}/lint/vector</outputDirectory>
              <compilerArgs>
                <arg>${vector.flag}</arg>
                <arg>${lint.plugin} ${lint.nullness}</arg>
                <arg>-Xlint:all,-classfile,-processing,-options</arg>
                <arg>-implicit:none</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <additionalOptions><option>${vector.flag}</option></additionalOptions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
