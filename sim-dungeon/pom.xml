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

  <properties>
    <!-- jqwik's module uses these annotations without requiring them. -->
    <jqwik.reads>--add-reads=net.jqwik.api=org.apiguardian.api</jqwik.reads>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <!-- For dev.tickwork.dungeon.testing alone. -->
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <version>1.9.3</version>
      <optional>true</optional>
      <exclusions>
        <exclusion>
          <!-- Older than the one that JUnit needs, which it would displace. -->
          <groupId>org.junit.platform</groupId>
          <artifactId>junit-platform-commons</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <!-- The compiler warns unless it can read the annotations on jqwik's types. -->
      <groupId>org.apiguardian</groupId>
      <artifactId>apiguardian-api</artifactId>
      <version>1.1.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <additionalOptions>${jqwik.reads}</additionalOptions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${jqwik.reads}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
