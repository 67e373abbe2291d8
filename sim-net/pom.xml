<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sim-net</artifactId>
  <name>Tickwork netcode</name>
  <description>Replication, prediction and rollback over UDP.</description>

  <properties>
    <determinism.skip>true</determinism.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-bt</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
  </dependencies>
</project>
