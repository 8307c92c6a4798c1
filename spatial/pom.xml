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

  <artifactId>orrery-spatial</artifactId>
  <description>Where things are: frames, velocity, orbits, floating origins and cameras.</description>

  <properties>
    <module.name>org.orrery.spatial</module.name>
    <library.checks>integration-test</library.checks>
    <library.jars>package</library.jars>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.orrery</groupId>
      <artifactId>orrery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.orrery</groupId>
      <artifactId>orrery-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.orekit</groupId>
      <artifactId>orekit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
