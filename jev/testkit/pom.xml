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

  <artifactId>jev-testkit</artifactId>
  <description>An in-memory desktop, a scripted policy and chat model, and a mock Jev, for tests</description>

  <properties>
    <module.name>testkit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-core</artifactId>
    </dependency>
    <dependency>
      <!-- For ScriptedChatModel, whose users have their own version. -->
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-core</artifactId>
      <version>${langchain4j.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.wiremock</groupId>
      <artifactId>wiremock-standalone</artifactId>
      <version>${wiremock.version}</version>
    </dependency>
  </dependencies>
</project>
