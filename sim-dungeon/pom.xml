<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sim-dungeon</artifactId>
  <name>Tickwork dungeons</name>
  <description>Lock-and-key dungeons with grammar-built rooms, always winnable.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
  </dependencies>
</project>
