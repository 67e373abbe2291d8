<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>examples</artifactId>
  <name>Tickwork examples</name>
  <description>The example games and the tickwork command line.</description>

  <properties>
    <android.skip>true</android.skip>
    <program.name>tickwork</program.name>
    <program.main>dev.tickwork.cli.Tickwork</program.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-dungeon</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-bt</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-smartobjects</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
