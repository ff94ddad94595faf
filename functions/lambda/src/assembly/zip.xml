<?xml version="1.0" encoding="UTF-8"?>
<!-- The layout that Lambda loads: classes at the root, jars in lib/. Their licences and notices are in notices/. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>lambda</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.outputDirectory}</directory>
      <outputDirectory/>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${project.basedir}/../../LICENSE</source>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
    </dependencySet>
    <dependencySet>
      <outputDirectory>notices/${artifact.artifactId}</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>META-INF/*LICENSE*</include>
          <include>META-INF/*NOTICE*</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
