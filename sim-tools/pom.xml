<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sim-tools</artifactId>
  <name>Tickwork tools</name>
  <description>Tools for developing and balancing a game; never needed to ship one.</description>

  <properties>
    <android.skip>true</android.skip>
    <determinism.skip>true</determinism.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <!-- For sweeps on a cluster alone. -->
      <groupId>com.hazelcast</groupId>
      <artifactId>hazelcast</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- For the tests alone, which use the JDK's HTTP client. -->
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
