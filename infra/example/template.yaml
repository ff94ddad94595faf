AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: An application that nests Gridmate, and plays a game on each board that it has analyzed.

Resources:
  Gridmate:
    Type: AWS::Serverless::Application
    Properties:
      Location: ../../template.yaml
      Parameters:
        ExcludeKeys: "*.md"

  GamesBucket:
    Type: AWS::S3::Bucket

  Player:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: player
      Handler: player.handle
      Runtime: python3.13
      Timeout: 60
      Environment:
        Variables:
          GAMES_BUCKET: !Ref GamesBucket
      Policies:
        - S3ReadPolicy: {BucketName: !GetAtt Gridmate.Outputs.ResultsBucket}
        - S3WritePolicy: {BucketName: !Ref GamesBucket}
      Events:
        Analyzed:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [gridmate]
              detail-type: [File Analyzed]
              # Other Gridmate stacks may share the bus.
              detail:
                result:
                  bucket: [!GetAtt Gridmate.Outputs.ResultsBucket]

Outputs:
  BoardsBucket:
    Description: Upload board files here.
    Value: !GetAtt Gridmate.Outputs.BoardsBucket
  ResultsBucket:
    Description: With both buckets among the outputs, `gridmate upload --stack` and `status --stack` take this stack.
    Value: !GetAtt Gridmate.Outputs.ResultsBucket
  GamesBucket:
    Description: The games on the boards of key K appear here as K.json.
    Value: !Ref GamesBucket
