<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.maskfuse</groupId>
    <artifactId>maskfuse-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>maskfuse-compiler</artifactId>
  <name>Maskfuse compiler</name>
  <description>Optimises masks and lowers them to kernels. It has no API of its own.</description>

  <dependencies>
    <dependency>
      <groupId>dev.maskfuse</groupId>
      <artifactId>maskfuse-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.maskfuse</groupId>
      <artifactId>maskfuse-runtime</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
