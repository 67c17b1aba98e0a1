<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.jevcua</groupId>
    <artifactId>jev-cua-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>jev-planner</artifactId>
  <description>Plans, flows and background tasks</description>

  <properties>
    <module.name>planner</module.name>
    <!-- This module is built when no other needs the second core. -->
    <forkCount>2</forkCount>
    <fastexcel.version>0.20.2</fastexcel.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>langchain4j-cua</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>${snakeyaml.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>${fastexcel.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>${fastexcel.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-browser</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-open-ai</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
