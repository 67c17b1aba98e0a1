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

  <artifactId>jev-backend-browser</artifactId>
  <description>Web pages, in the Chrome that is installed</description>

  <properties>
    <module.name>browser</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-core</artifactId>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>${jna.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>${awaitility.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-local</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-conformance</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
