<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>add-on</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>

  <dependencySets>
    <dependencySet>
      <outputDirectory>temporal</outputDirectory>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <excludes>
        <exclude>io.github.jevcua:jev-planner:jar</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
