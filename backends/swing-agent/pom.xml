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

  <artifactId>jev-swing-agent</artifactId>
  <description>The part of Swing support that runs inside the app's own JVM</description>

  <properties>
    <module.name>swingagent</module.name>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <build>
    <plugins>
      <!-- The classes once more, as a jar among the resources: a host can then hand it to an app however it is itself packaged. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>for-apps</id>
            <phase>compile</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>for-apps</classifier>
              <attach>false</attach>
              <outputDirectory>${project.build.outputDirectory}/io/github/jevcua/swingagent/internal</outputDirectory>
              <includes>
                <include>**/*.class</include>
              </includes>
              <archive>
                <addMavenDescriptor>false</addMavenDescriptor>
                <manifestEntries>
                  <Agent-Class>io.github.jevcua.swingagent.internal.Agent</Agent-Class>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <finalName>jev-swing-agent</finalName>
  </build>
</project>
