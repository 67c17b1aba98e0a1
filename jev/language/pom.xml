<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.jevcua</groupId>
    <artifactId>jev-cua-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jev-language</artifactId>
  <description>Internal: the lexicon, criteria as typed conditions, and dates, numbers and prices</description>

  <properties>
    <module.name>language</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-core</artifactId>
    </dependency>
  </dependencies>
</project>
