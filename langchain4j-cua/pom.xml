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

  <artifactId>langchain4j-cua</artifactId>
  <description>Desktop tools for LangChain4j agents</description>

  <properties>
    <module.name>langchain4j</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-client</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-local</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-atspi</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-uia</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-ax</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-helper</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-backend-ocr</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.jevcua</groupId>
      <artifactId>jev-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Named here so that it wins over the older one that langchain4j-mcp brings, on which OkHttp 5 cannot connect. -->
      <groupId>com.squareup.okio</groupId>
      <artifactId>okio-jvm</artifactId>
      <version>3.18.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j</artifactId>
      <version>${langchain4j.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-open-ai</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-anthropic</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-google-ai-gemini</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
